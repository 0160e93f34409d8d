// The Go types that cross the bindings, under the names that the screens use.
import {
  corrections,
  course,
  coursefile,
  table,
  fault,
  learner,
  selector,
  type practice,
  type question,
  record,
  settings,
  transfer,
  type desktop,
  type evidence,
  type ledger,
  type people,
  type progress,
  type studio,
} from '../../wailsjs/go/models';

// Go writes these as text, which the generator cannot know.
declare module '../../wailsjs/go/models' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the generator's own shape
  namespace record {
    type ID = string;
    type Day = string;
  }
}

export const { Basis, Level } = learner;
export const { BlockType, ProblemType } = course;
export const { DateOrder, Format } = table;
export const { Data, Repeats } = transfer;
export const { Change } = corrections;
export const { Code } = fault;
export const { Errand, Kind, Outcome, Ruling, Status } = record;
export const { Severity } = coursefile;
export const { Ending, Stage } = selector;
export const { Paper, Theme } = settings;

export type Change = corrections.Change;
export type Code = fault.Code;
export type Data = transfer.Data;
export type DateOrder = table.DateOrder;
export type Ending = selector.Ending;
export type Format = table.Format;
export type Repeats = transfer.Repeats;
export type Kind = record.Kind;
export type Outcome = record.Outcome;
export type Ruling = record.Ruling;
export type Teaching = settings.Teaching;
export type Theme = settings.Theme;

export type AppStatus = desktop.Status;
export type Audit = ledger.Audit;
export type Block = course.Block;
export type Card = progress.Card;
export type Concept = progress.Concept;
export type Count = evidence.Count;
export type Course = studio.Course;
export type CourseMap = progress.Map;
export type Evidence = progress.Evidence;
export type Feedback = question.Feedback;
export type Finding = coursefile.Finding;
export type ImportOptions = transfer.ImportOptions;
export type ImportReport = transfer.Report;
export type Key = course.Key;
export type Lesson = question.Lesson;
export type Line = progress.Line;
export type Passage = course.Passage;
export type Person = people.Person;
export type Question = question.Question;
export type Reading = question.Reading;
export type Reply = practice.Reply;
export type Response = question.Response;
export type Screen = practice.Screen;
export type Session = progress.Session;
export type TranscriptPart = progress.Part;

export const keyOf = (concept: Concept): Key => ({ course: concept.course, concept: concept.id });
