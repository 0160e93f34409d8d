// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  Code,
  Failure,
  Outcome,
  ProblemType,
  type Feedback,
  type Question,
  type Response,
} from '../../../api';
import { Answering, type Calls, type Turn } from './answering.svelte';

vi.mock('@lucide/svelte', () => ({})); // nothing is drawn, and compiling every icon is slow

const ask = (type: Question['type'], turn = 'first', text = 'Which?'): Turn => ({
  turn,
  question: { type, text, options: ['a', 'b'], lefts: ['x', 'y'] } as Question,
});
const next = ask(ProblemType.Ordering, 'second');
const feedback = { outcome: Outcome.Correct } as Feedback;
const failing = (code: Code) => () => Promise.reject(new Failure(code, 'No.'));

/** Shows a question of this type. Go's part is played by `calls`. */
function asked(type: Question['type'], calls: Partial<Calls<Turn, { screen: Turn }>> = {}) {
  const sent: Response[] = [];
  const answering = new Answering({
    resume: () => Promise.resolve(next),
    read: failing(Code.Internal),
    answer: (response) => {
      sent.push(response);
      return Promise.resolve({ screen: next, feedback });
    },
    modelAnswer: () => Promise.resolve('Because.'),
    ...calls,
  });
  answering.show(ask(type));
  return { answering, sent };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  [ProblemType.MultipleChoice, [], [1], { picks: [1], text: '' }],
  [ProblemType.Scenario, [], [1], { picks: [1], text: '' }],
  [ProblemType.TrueFalse, [], [0], { picks: [0], text: '' }],
  [ProblemType.Ordering, [1], [1, 0], { picks: [1, 0], text: '' }],
  [ProblemType.Matching, [undefined, 0], [1, 0], { picks: [1, 0], text: '' }],
  [ProblemType.FillBlank, ' ', 'cat', { picks: [], text: 'cat' }],
  [ProblemType.Number, ' ', '1/2', { picks: [], text: '1/2' }],
  [ProblemType.Expression, ' ', '2x', { picks: [], text: '2x' }],
])(
  'an answer of type %s is ready only when whole, and is sent with its time',
  async (type, part, whole, given) => {
    const { answering, sent } = asked(type);
    expect(answering.ready).toBe(false);
    answering.value = part;
    expect(answering.ready).toBe(false);
    answering.value = whole;
    expect(answering.ready).toBe(true);
    vi.advanceTimersByTime(2540);
    await answering.check();
    expect(sent).toEqual([{ ...given, turn: 'first', seconds: 2.5, helped: false, noAnswer: false }]);
  },
);

test('feedback holds the question until the learner moves on, and a double click answers once', async () => {
  const { answering, sent } = asked(ProblemType.Number);
  answering.value = '4';
  await Promise.all([answering.check(), answering.check()]);
  expect(sent).toHaveLength(1);
  expect(answering).toMatchObject({ turn: 'first', value: '4', feedback, asking: false });
  answering.moveOn();
  expect(answering).toMatchObject({ turn: 'second', value: [], feedback: undefined, asking: true });
});

test('with no feedback the next question comes at once', async () => {
  const { answering } = asked(ProblemType.Number, { answer: () => Promise.resolve({ screen: next }) });
  await answering.giveUp();
  expect(answering).toMatchObject({ turn: 'second', asking: true });
});

test('an open answer waits for the instructor’s ruling', async () => {
  const { answering, sent } = asked(ProblemType.Open);
  expect(answering.ready).toBe(true);
  await answering.check();
  expect(answering).toMatchObject({ model: 'Because.', ready: false });
  expect(sent).toEqual([]);
  await answering.rule(Outcome.Correct);
  expect(sent).toMatchObject([{ ruling: Outcome.Correct }]);
});

test('the same question keeps what was given, and another under the same turn does not', () => {
  const { answering } = asked(ProblemType.Number);
  answering.value = '4';
  answering.show(ask(ProblemType.Number));
  expect(answering.value).toBe('4');
  answering.show(ask(ProblemType.Number, 'first', 'How many?'));
  expect(answering.value).toBe('');
});

test('a typed answer is refused only as it stands, and only for its own question', async () => {
  const { answering } = asked(ProblemType.Number, { answer: failing(Code.Invalid) });
  answering.value = '1//';
  await answering.check();
  expect(answering).toMatchObject({ refusal: 'No.', problem: '', asking: true });
  answering.value = '1/';
  expect(answering.refusal).toBeUndefined();
  answering.show(ask(ProblemType.Number, 'second'));
  answering.value = '1//';
  expect(answering.refusal).toBeUndefined();
});

test('no other failure is blamed on what was typed', async () => {
  const typed = asked(ProblemType.Number).answering;
  await typed.turnTo(failing(Code.Invalid));
  expect(typed).toMatchObject({ refusal: undefined, problem: 'No.' });

  const chosen = asked(ProblemType.MultipleChoice, { answer: failing(Code.Invalid) }).answering;
  await chosen.check();
  expect(chosen).toMatchObject({ refusal: undefined, problem: 'No.' });
});

test('a stale question gives way to the present one, or stays if that cannot be had', async () => {
  const answer = failing(Code.Stale);
  const { answering } = asked(ProblemType.Number, { answer });
  await answering.check();
  expect(answering).toMatchObject({ turn: 'second', problem: 'No.' });

  const stuck = asked(ProblemType.Number, { answer, resume: failing(Code.Internal) }).answering;
  await stuck.check();
  expect(stuck).toMatchObject({ turn: 'first', problem: 'No.' });
});
