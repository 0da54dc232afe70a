/** Gives a function that starts each piece of work once the one before has ended, however it ended. */
export function takingTurns(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = Promise.allSettled([result]).then(() => undefined);
    return result;
  };
}
