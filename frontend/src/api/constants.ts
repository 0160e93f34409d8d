/** The course of a learner's own programs, which is another for each learner. */
export const ownCourse = 'my-programs';
export const templatesCourse = 'my-templates';

/** The samples a second that `addSound` takes. */
export const soundRate = 32_000;
