import { Response } from '../../../api/go/visit';

/** How each response is written on a paper sheet, and said. */
export const marks: Record<Response, { sign: string; word: string }> = {
  [Response.Independent]: { sign: '+', word: 'Independent' },
  [Response.Prompted]: { sign: 'P', word: 'Prompted' },
  [Response.Error]: { sign: '−', word: 'Error' },
  [Response.Silence]: { sign: 'NR', word: 'No response' },
  [Response.Withdrew]: { sign: 'W', word: 'Withdrew assent' },
};
