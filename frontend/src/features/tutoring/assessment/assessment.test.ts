// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { ProblemType, type Response } from '../../../api';
import { Assessment, type TestView } from './assessment.svelte';

vi.mock('@lucide/svelte', () => ({})); // nothing is drawn, and compiling every icon is slow

test('a question cannot be passed before it is read, and a pause is no part of its time', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sent: Response[] = [];
  const turn = async () => ({ turn: `${sent.length}`, question: { type: ProblemType.Number } }) as TestView;
  const answer = (_: string, response: Response) => {
    sent.push(response);
    return turn();
  };
  const assessment = new Assessment('al', { resume: turn, undo: turn, read: vi.fn(), answer });
  await assessment.resume();

  vi.advanceTimersByTime(2000);
  assessment.pause();
  vi.advanceTimersByTime(60_000);
  assessment.goOn();
  vi.advanceTimersByTime(1000);
  await assessment.pass();
  await assessment.pass();
  expect(sent).toMatchObject([{ turn: '0', noAnswer: true, seconds: 3 }]);
});
