import { createHmac } from 'node:crypto';

export const PUBLISHER_SECRET = 'a secret that only these tests know';

/** Signed as a publisher's site would, with no library. */
export function signToken(claims, secret = PUBLISHER_SECRET, alg = 'HS256') {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const text = `${encode({ alg })}.${encode({ aud: 'doku-daily', exp: 4e9, ...claims })}`;
  return `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`;
}
