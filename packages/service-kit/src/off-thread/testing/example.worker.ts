import { serveTask } from '../worker';

const hoard = [];
const tasks = {
  reverse: (bytes) => ({ bytes: bytes.reverse(), secret: process.env.OFF_THREAD_SECRET }),
  fail: () => Promise.reject(new Error('Not a workbook')),
  spin() {
    for (;;);
  },
  hoard() {
    for (;;) hoard.push(new Array(100_000).fill(hoard.length));
  },
};

serveTask(({ name, bytes }) => tasks[name](bytes));
