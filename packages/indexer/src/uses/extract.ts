export async function extractUses(jobs: readonly { bytes: Uint8Array }[]): Promise<number> {
  return jobs.length;
}
