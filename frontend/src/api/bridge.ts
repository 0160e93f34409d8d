// How a call reaches Go. Each function in ./go uses one of these three, as app/desktop/calls.go declares.
import { Call } from '../../wailsjs/go/desktop/Bridge';
import { dependOn } from './changes.svelte';
import { createQueue } from './queue';

export const aside = <T>(name: string, args: unknown[]) => Call(name, args) as Promise<T>;

export const write = createQueue()(aside);

export function read<T>(name: string, args: unknown[], dependsOn: string[]): Promise<T> {
  dependOn(dependsOn);
  return aside(name, args);
}
