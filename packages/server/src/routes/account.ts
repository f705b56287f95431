import { type Accounts, describePlayer } from '../accounts.js';
import { limit } from '../limit.js';
import type { Origins } from '../origins.js';
import { deletePlayer, exportPlayer, rename } from '../players.js';
import * as schema from '../schemas.js';
import type { Site } from '../site.js';
import type { Router } from './router.js';

const MAILS_AN_HOUR = 3;

export function accountRoutes({ open, signedIn }: Router, site: Site, accounts: Accounts, origins: Origins): void {
  // Hashing a password is slow on purpose, and guessing one from many addresses should be too.
  const spendTry = limit(site.settings.DOKU_SIGN_IN_LIMIT, 60);
  const spendMail = limit(MAILS_AN_HOUR, 3600);
  const keyOf = (email: string): string => `email ${email.trim().toLowerCase()}`;

  open(
    'post /account',
    { summary: 'Sign up', body: schema.signUp, answer: schema.session },
    async ({ body, client }) => {
      await spendTry(client);
      return accounts.signUp(body);
    },
  );
  open(
    'post /sessions',
    { summary: 'Sign in', body: schema.signIn, answer: schema.session },
    async ({ body, client }) => {
      await spendTry(client);
      await spendTry(keyOf(body.email));
      return accounts.signIn(body);
    },
  );
  open(
    'post /sessions/publisher',
    { summary: "Sign in with the publisher's signed token", body: schema.publisherSignIn, answer: schema.session },
    ({ body }) => accounts.signInSubscriber(body),
  );
  signedIn('delete /sessions/current', { summary: 'Sign out' }, ({ token }) => accounts.signOut(token));
  open(
    'post /account/reset-request',
    { summary: 'Mail a link to reset the password', body: schema.resetRequest },
    async ({ body, client }) => {
      origins.admitLink(new URL(body.returnTo));
      await spendTry(client);
      await spendMail(keyOf(body.email));
      await accounts.requestReset(body);
    },
  );
  open('post /account/reset', { summary: 'Set a new password', body: schema.reset }, async ({ body, client }) => {
    await spendTry(client);
    await accounts.reset(body);
  });
  signedIn('get /account', { summary: 'The player', answer: schema.player }, ({ caller }) => describePlayer(caller));
  signedIn(
    'patch /account',
    { summary: 'Choose a display name', body: schema.rename, answer: schema.player, movesBoards: true },
    ({ caller, body }) => rename(site, caller, body.name),
  );
  signedIn('get /account/export', { summary: "All the player's data", answer: schema.playerData }, ({ caller }) =>
    exportPlayer(site, caller),
  );
  signedIn('delete /account', { summary: 'Delete the account and its results', movesBoards: true }, ({ caller }) =>
    deletePlayer(site, caller),
  );
}
