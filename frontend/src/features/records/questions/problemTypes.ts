import type { Component } from 'svelte';
import { ProblemType, type Question } from '../../../api/types';
import type { InputProps, Rules } from './rules';
import * as choice from './types/Choice.svelte';
import * as fillBlank from './types/FillBlank.svelte';
import * as matching from './types/Matching.svelte';
import * as maths from './types/Maths.svelte';
import * as open from './types/Open.svelte';
import * as ordering from './types/Ordering.svelte';

type Definition<Value> = Rules<Value> & { Input: Component<InputProps<Value>, object, 'value'> };

/** Checks that a file's component and rules agree on their value, which nothing else then looks into. */
const define = <Value>(file: { default: Definition<Value>['Input']; rules: Rules<Value> }) =>
  ({ ...file.rules, Input: file.default }) as Definition<unknown>;

const problemTypes: Record<Question['type'], Definition<unknown>> = {
  [ProblemType.MultipleChoice]: define(choice),
  [ProblemType.Scenario]: define(choice),
  [ProblemType.TrueFalse]: define(choice),
  [ProblemType.FillBlank]: define(fillBlank),
  [ProblemType.Number]: define(maths),
  [ProblemType.Expression]: define(maths),
  [ProblemType.Ordering]: define(ordering),
  [ProblemType.Matching]: define(matching),
  [ProblemType.Open]: define(open),
};

export const typeOf = (question: Question) => problemTypes[question.type];

const everyKey = Object.values(problemTypes).flatMap(({ keys = [] }) => keys);
export const answerKeys = [...new Map(everyKey.map((row) => [row.join(), row])).values()];
