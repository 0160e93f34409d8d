// What the window itself does for the page.
import { OnFileDrop, OnFileDropOff } from '../../wailsjs/runtime/runtime';

export { ClipboardSetText as copyText } from '../../wailsjs/runtime/runtime';

/** Hears of files dropped on the window, by their paths, until the result is called. */
export function listenForFiles(dropped: (x: number, y: number, paths: string[]) => void): () => void {
  OnFileDrop(dropped, false);
  return OnFileDropOff;
}
