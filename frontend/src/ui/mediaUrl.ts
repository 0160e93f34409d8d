/** Where a course's pictures start from. The revision makes an edited picture load again. */
export interface MediaBase {
  course: string;
  dir: string;
  revision: number;
}

export function mediaUrl({ course, dir, revision }: MediaBase, path: string): string {
  const parts = [course, ...`${dir}/${path}`.split('/').filter(Boolean)];
  return `/media/${parts.map(encodeURIComponent).join('/')}?v=${revision}`;
}
