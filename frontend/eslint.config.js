import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oneWay } from './eslint/imports.js';
import svelteConfig from './svelte.config.js';

const bindings = { regex: '(^|/)wailsjs(/|$)', message: 'Only src/api talks to Go; import from there.' };

// Each imports only those after it. From pages to courses they are the groups in src/features.
const groups = ['pages', 'sharing', 'tutoring', 'therapy', 'authoring', 'modelling', 'records', 'courses'];
const layers = ['frame', ...groups, 'shell', 'ui', 'api'];

// What is assigned to a $derived or a prop is lost when the screen next reads the records.
const overwritten = [
  'VariableDeclaration[kind=let] > * > CallExpression.init[callee.name="$derived"]',
  'VariableDeclaration[kind=let] > * > CallExpression.init[callee.object.name="$derived"]',
  'VariableDeclaration[kind=let] > [init.callee.name="$props"]:not(:has([callee.name="$bindable"]))',
].map((selector) => ({
  selector,
  message: 'A refresh undoes an assignment to this. Use const, or editable().',
}));

export default defineConfig(
  globalIgnores(['dist', 'wailsjs', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  {
    name: 'source, with types',
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/**/*.test.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      globals: globals.browser,
      parserOptions: {
        project: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    name: 'TypeScript inside Svelte',
    files: ['src/**/*.svelte', 'src/**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    rules: { 'no-restricted-syntax': ['error', ...overwritten], 'svelte/prefer-writable-derived': 'off' },
  },
  {
    name: 'components',
    files: ['src/**/*.svelte'],
    rules: {
      'svelte/block-lang': ['error', { script: 'ts' }],
      'svelte/button-has-type': 'error',
      // svelte-check finds unknown names, and knows the types that this rule does not.
      'no-undef': 'off',
      // ESLint sees another component's props as `any`; svelte-check sees their real types.
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
      // Every {@render} is a void expression.
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    name: 'import direction',
    files: ['src/**/*.{ts,svelte}'],
    plugins: { imports: { rules: { 'one-way': oneWay(layers) } } },
    rules: { 'imports/one-way': 'error', 'no-restricted-imports': ['error', { patterns: [bindings] }] },
  },
  { files: ['src/api/**/*.ts'], rules: { 'no-restricted-imports': 'off' } },
);
