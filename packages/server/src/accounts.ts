import { createHash } from 'node:crypto';
import { type Auth, betterAuth, type BetterAuthOptions } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { jwtVerify } from 'jose';
import { z } from 'zod';
import type * as api from '../../daily/src/api.js';
import { engineOf } from './database.js';
import { mailResetLink } from './mail.js';
import { usableName } from './names.js';
import { precompiled } from './precompiled.js';
import { refuse } from './refusal.js';
import type { Site } from './site.js';

/** A player who is signed in. */
export interface Caller {
  id: string;
  name: string;
  email: string;
}

const SESSION_SECONDS = 365 * 86_400;

/** better-auth needs an address for everyone. Subscribers get one in a reserved domain, where nobody can sign up. */
const SUBSCRIBERS = '@publisher.invalid';

const AUTH_ERRORS: Record<string, api.ErrorCode> = {
  INVALID_EMAIL: 'bad-email',
  INVALID_EMAIL_OR_PASSWORD: 'wrong-credentials',
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'email-taken',
  INVALID_TOKEN: 'bad-token',
  USER_NOT_FOUND: 'bad-token',
  PASSWORD_TOO_SHORT: 'bad-password',
  PASSWORD_TOO_LONG: 'bad-password',
};

const emailAddress = z.email().max(254);

const claims = z.object({
  sub: z.union([z.string().min(1), z.int()]),
  name: z.string().catch(''),
});

/** One indexed read: better-auth's `getSession` is made for signed cookies, and takes several. */
const findSession = precompiled((db, { token }: { token: string }) =>
  db
    .selectFrom('session')
    .innerJoin('user', 'user.id', 'session.userId')
    .select(['user.id', 'name', 'email', 'expiresAt'])
    .where('token', '=', token),
);

export const describePlayer = ({ name, email }: Caller): api.Player => ({
  name: name || null,
  email: email.endsWith(SUBSCRIBERS) ? null : email,
});

/** better-auth words a failed write as an error of its own, which is why the rest are taken for an outage. */
function explain(error: unknown): never {
  if (!isAPIError(error)) throw error;
  const code = error.body?.code ?? '';
  refuse(AUTH_ERRORS[code] ?? (code === 'VALIDATION_ERROR' ? 'bad-request' : 'unavailable'));
}

/** The ways in and out. None of better-auth's own routes is served: only its functions are called. */
export class Accounts {
  readonly #site: Site;
  readonly #auth: Auth;

  constructor(site: Site) {
    this.#site = site;
    this.#auth = betterAuth<BetterAuthOptions>({
      database: { db: site.db, type: engineOf(site.settings), transaction: true },
      secret: site.secret,
      baseURL: 'http://localhost',
      logger: { disabled: true },
      telemetry: { enabled: false },
      session: { expiresIn: SESSION_SECONDS },
      verification: { storeIdentifier: 'hashed' },
      emailAndPassword: {
        enabled: true,
        revokeSessionsOnPasswordReset: true,
        async sendResetPassword({ user, token }, request) {
          const { returnTo, lang } = Object.fromEntries(new URL(request!.url).searchParams);
          mailResetLink(site, user.email, new URL(`#doku-reset=${token}`, returnTo), lang);
        },
      },
    });
  }

  async callerOf(token: string): Promise<Caller> {
    const [found] = await findSession(this.#site.db, { token });
    // better-auth dates its sessions by the system's clock.
    return found && new Date(found.expiresAt).getTime() > Date.now() ? found : refuse('signed-out');
  }

  async signUp({ email: typed, password, name: wanted }: api.SignUp): Promise<api.Session> {
    const email = this.#readEmail(typed);
    const name = (await usableName(this.#site.db, wanted)) ?? refuse('bad-name');
    if (!password) refuse('bad-password');
    const { token, user } = await this.#auth.api.signUpEmail({ body: { email, password, name } }).catch(async (error) =>
      // The loser of two simultaneous sign-ups is stopped by the database.
      (await this.#userWith(email)) ? refuse('email-taken') : explain(error),
    );
    return { token: token!, player: describePlayer(user) };
  }

  async signIn({ email, password }: api.SignIn): Promise<api.Session> {
    const body = { email: this.#readEmail(email), password };
    const { token, user } = await this.#auth.api.signInEmail({ body }).catch(explain);
    return { token, player: describePlayer(user) };
  }

  async signInSubscriber({ token }: api.PublisherSignIn): Promise<api.Session> {
    const { sub, name } = await this.#verify(token);
    const email = createHash('sha256').update(`${sub}`).digest('hex') + SUBSCRIBERS;
    const { internalAdapter } = await this.#auth.$context;
    const create = async (): Promise<Caller> =>
      internalAdapter
        .createUser({ email, name: (await usableName(this.#site.db, name)) ?? '' }, { method: 'publisher' })
        .catch(async (error) => (await this.#userWith(email)) ?? explain(error));
    const user = (await this.#userWith(email)) ?? (await create());
    return { token: (await internalAdapter.createSession(user.id)).token, player: describePlayer(user) };
  }

  async signOut(token: string): Promise<void> {
    await this.#site.db.deleteFrom('session').where('token', '=', token).execute();
  }

  async requestReset({ email, returnTo, lang = '' }: api.ResetRequest): Promise<void> {
    if (!this.#site.settings.DOKU_SMTP_URL) refuse('not-offered');
    // The request is all that better-auth hands on to `sendResetPassword`.
    const request = new Request(`http://localhost/?${new URLSearchParams({ returnTo, lang })}`);
    const body = { email: this.#readEmail(email) };
    await this.#auth.api.requestPasswordReset({ body, request, asResponse: false }).catch(explain);
  }

  async reset({ token, password }: api.Reset): Promise<void> {
    // PostgreSQL fails on a NUL, which would pass for an outage.
    if (!/^[\w-]+$/.test(token)) refuse('bad-token');
    await this.#auth.api.resetPassword({ body: { token, newPassword: password } }).catch(explain);
  }

  #readEmail(typed: string): string {
    if (!this.#site.settings.DOKU_PASSWORDS) refuse('not-offered');
    const email = typed.trim().toLowerCase();
    return emailAddress.safeParse(email).success && !email.endsWith(SUBSCRIBERS) ? email : refuse('bad-email');
  }

  #userWith(email: string): Promise<Caller | undefined> {
    return this.#site.db
      .selectFrom('user')
      .select(['id', 'name', 'email'])
      .where('email', '=', email)
      .executeTakeFirst();
  }

  async #verify(token: string): Promise<z.output<typeof claims>> {
    const secret = this.#site.settings.DOKU_PUBLISHER_SECRET ?? refuse('not-offered');
    const { payload } = await jwtVerify(token, Buffer.from(secret), {
      algorithms: ['HS256'],
      audience: 'doku-daily',
      requiredClaims: ['sub', 'exp'],
      clockTolerance: 30,
      currentDate: new Date(this.#site.now()),
    }).catch((error: Error) => refuse('bad-token', `The publisher's token is refused: ${error.message}.`));
    return claims.safeParse(payload).data ?? refuse('bad-token', 'The "sub" claim must name the subscriber.');
  }
}
