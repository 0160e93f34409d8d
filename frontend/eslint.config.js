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

const dense = [
  'AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression]',
  'VariableDeclarator[id.elements.length>2][init.type=ArrayExpression]',
  ':not(ExpressionStatement, ArrowFunctionExpression, ForStatement) > AssignmentExpression',
].map((selector) => ({ selector, message: 'Give each assignment a line of its own.' }));

const sleeps = [
  'CallExpression[callee.property.name=waitForTimeout]',
  'CallExpression[callee.name=setTimeout][arguments.length>1]',
  'ImportDeclaration[source.value=/timers/]',
].map((selector) => ({ selector, message: 'Wait for an event, or move the clock.' }));

const restrict = (...syntax) => ({ 'no-restricted-syntax': ['error', ...dense, ...syntax] });

export default defineConfig(
  globalIgnores(['dist', 'wailsjs', 'src/api/go', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-cond-assign': ['error', 'always'],
      'no-multi-assign': 'error',
      'no-nested-ternary': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
      ...restrict(),
    },
  },
  { name: 'tests', files: ['e2e/**/*.ts', 'src/**/*.test.ts'], rules: restrict(...sleeps) },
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
    rules: { ...restrict(...overwritten), 'svelte/prefer-writable-derived': 'off' },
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
