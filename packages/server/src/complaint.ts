import { getSystemErrorMap } from 'node:util';
import { isDatabaseFailure } from './database.js';

type Failure = NodeJS.ErrnoException & { address?: string; port?: number; hostname?: string };

/** Words a command's failure for the person who typed it, in place of Node's codes and system calls. */
export function complaintOf(error: Failure): string {
  // A name with several addresses fails once for each.
  const first: Failure = error instanceof AggregateError ? error.errors[0] : error;
  const cause = getSystemErrorMap().get(first.errno!)?.[1] ?? first.message;
  if (isDatabaseFailure(error)) return `The database cannot be used: ${cause}. Check DATABASE_URL or DOKU_DATA.`;
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
    const where = error.hostname ?? [error.address, error.port].filter(Boolean).join(':');
    return `Cannot listen on ${where}: ${cause}. Check HOST and PORT.`;
  }
  return error.path ? `${error.path}: ${cause}.` : cause;
}
