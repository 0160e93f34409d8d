/** The X displays that the task runner has started, one for each worker. There are none outside Linux. */
export const displays = process.env.FOOTHOLD_DISPLAYS?.split(' ') ?? [];

/** The environment of a program that must share the keyboard with this worker's app alone. */
export const onOwnDisplay = (): NodeJS.ProcessEnv => ({
  ...process.env,
  DISPLAY: displays[Number(process.env.TEST_PARALLEL_INDEX)] ?? process.env.DISPLAY,
});
