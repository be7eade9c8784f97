const WIDTH = 30;
/** Where standard error is a file or a pipe, a line is written for each such share of the work. */
const LOGGED_SHARE = 0.1;

/** Gives a function to call with each amount of work done. It draws on standard error. */
export function progressBar(total: number, noun: string): (amount: number) => void {
  let done = 0;
  let logged = 0;
  return (amount) => {
    done += amount;
    const filled = Math.floor((WIDTH * done) / total);
    const line = `[${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${total} ${noun}`;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
    } else if (done === total || done - logged >= total * LOGGED_SHARE) {
      logged = done;
      process.stderr.write(`${line}\n`);
    }
  };
}
