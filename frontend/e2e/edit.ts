import { readFile, rename, writeFile } from 'node:fs/promises';

/** Changes a file as a text editor saves it: whole, by renaming. */
export async function edit(file: string, from: string, to: string) {
  await writeFile(`${file}.tmp`, (await readFile(file, 'utf8')).replaceAll(from, to));
  await rename(`${file}.tmp`, file);
}
