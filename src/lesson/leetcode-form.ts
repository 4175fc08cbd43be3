/** LeetCode runs TypeScript as a script, where `export` is an error. The other listings paste as they are. */
export function leetcodeForm(listing: string): string {
  return listing.replace(/^export /gm, '');
}
