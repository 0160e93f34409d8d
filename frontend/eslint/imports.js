import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const src = join(import.meta.dirname, '../src');

/** Returns the layer that a path is in, such as `therapy`, and its part of that, such as `therapy/visit`. */
function placeOf(path) {
  const [top, group, feature] = relative(src, path).split(sep);
  if (top === 'features') return { layer: group, part: `${group}/${feature}` };
  const layer = top.includes('.') && !top.startsWith('.') ? 'frame' : top;
  return { layer, part: layer };
}

/** Returns the other parts that each part imports. ESLint shows a rule one file at a time, so this reads them all. */
function readImports() {
  const imports = new Map();
  for (const name of readdirSync(src, { recursive: true }).filter((name) => /\.(ts|svelte)$/.test(name))) {
    const file = join(src, name);
    const from = placeOf(file);
    const parts = imports.get(from.part) ?? new Set();
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)) {
      const to = placeOf(resolve(dirname(file), path));
      if (to.layer === from.layer && to.part !== from.part) parts.add(to.part);
    }
    imports.set(from.part, parts);
  }
  return imports;
}

const imports = readImports();

/** Returns a chain of imports that goes on from `chain` to the part `goal`, if there is one. */
function chainTo(goal, chain) {
  if (chain.at(-1) === goal) return chain;
  const onward = [...(imports.get(chain.at(-1)) ?? [])].filter((part) => !chain.includes(part));
  return onward.map((part) => chainTo(goal, [...chain, part])).find(Boolean);
}

/** Returns the rule that a layer imports only those after it, and that the features within one form no cycle. */
export const oneWay = (layers) => ({
  create(context) {
    const from = placeOf(context.filename);
    const report = (node, message) => context.report({ node, message });

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = placeOf(resolve(dirname(context.filename), source.value));
      if (to.part === from.part || to.layer === '..') return;
      if (layers.indexOf(to.layer) < layers.indexOf(from.layer))
        return report(source, `${from.layer} is below ${to.layer}. Move what they share down.`);
      const cycle = chainTo(from.part, [to.part]);
      if (cycle) report(source, `This closes a cycle: ${[from.part, ...cycle].join(' → ')}.`);
    }

    return {
      Program: (node) => layers.includes(from.layer) || report(node, `Add ${from.layer} to the layers.`),
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
});
