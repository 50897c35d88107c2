// Clouds, git, mail and chat.
import { present } from '../../machine/choices.js';
import { itemsOf } from '../../machine/lists.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { isFunction, primitive } from '../../machine/values.js';
import { readFile } from '../../operations/files.js';
import { sendGraphql, sendRoute } from '../../operations/http.js';
import { runProgram } from '../../operations/processes.js';
import { from, itselfOr, option, optionIn, type Place, row, valueAt } from '../../operations/rows.js';
import { byName, SLACK_METHOD, uses } from '../../operations/services.js';
import { runSql } from '../../operations/sql.js';

/** `git.diff([a, b])` runs `git diff a b`. */
const GIT_WORDS: Place = (m, { items, at }, { member = '' }) =>
  m.list(at, [
    ...['git', ...(member === 'raw' ? [] : [member])].map((word) => primitive(word, at)),
    ...items.flatMap((item) => {
      const value = present(item);
      return value.kind === 'list' ? itemsOf(m, value, at) : value.kind === 'object' || isFunction(value) ? [] : [item];
    }),
  ]);

/** The mailer itself loads an attachment that is given by its path. */
const sendsMail: CallModel = (m, call, callee) => {
  const attachments = m.request && valueAt(m, call, callee, option(0, 'attachments'));
  for (const item of attachments ? itemsOf(m, attachments, call.at) : []) {
    const path = optionIn(m, present(item), 'path');
    if (path) readFile(m, call, path);
  }
  return uses('mail', 'send')(m, call, callee);
};

export const SERVICES: readonly Library[] = [
  // A command is made only to be sent.
  { modules: ['@aws-sdk/lib-storage'], rows: { Upload: uses('AWS', 'write') } },
  { modules: ['@aws-sdk/{client,lib}-*'], rows: { '{*Command,*().*}': byName('AWS') } },
  { modules: ['aws-sdk**'], rows: { '**().*': byName('AWS') } },
  { modules: ['googleapis', '@googleapis/*'], rows: { '**().**.*': byName('Google') } },
  {
    modules: ['@google-cloud/bigquery'],
    rows: { '**.{query,createQueryJob,createQueryStream}': row(runSql(), itselfOr(0, 'query'), from(0)) },
  },
  { modules: ['@google-cloud/*'], rows: { '**().*': byName('Google Cloud') } },
  { modules: ['@azure/{arm-*,storage-*,cosmos,keyvault-*,data-tables}'], rows: { '**(){**,}.*': byName('Azure') } },
  { modules: ['@kubernetes/client-node'], rows: { '**{makeApiClient,Api}().*': byName('Kubernetes') } },
  {
    modules: ['octokit', '@octokit/{rest,core}'],
    rows: {
      '**.{hook,log}.*': () => undefined,
      '**.request': row(sendRoute, 0, 1),
      '**.graphql': row(sendGraphql, 0, from(1)),
      '{**Octokit(),Octokit.**()}.{rest.,}*.*': byName('GitHub'),
    },
  },
  {
    modules: ['simple-git'],
    rows: {
      '**.{raw,diff,show,log,status,add,checkout,clone,fetch,merge,pull,push,rebase,reset,revert,rm,clean,init,mv,stash,branch,tag}':
        row(runProgram, GIT_WORDS),
      '**.{commit,checkout*Branch,add*Tag,addRemote,applyPatch,pushTags,submodule{Add,Update}}': uses(
        'a git repository',
        'write',
      ),
      '**.{deleteLocalBranch*,removeRemote}': uses('a git repository', 'remove'),
    },
  },
  { modules: ['isomorphic-git'], rows: { '*': byName('a git repository') } },
  { modules: ['nodemailer'], rows: { '**.sendMail': sendsMail } },
  { modules: ['nodemailer', '@sendgrid/mail'], rows: { '{**.,}send*': uses('mail', 'send') } },
  { modules: ['resend', 'postmark'], isPartial: true, rows: { '{**.,}send*': uses('mail', 'send') } },
  { modules: ['twilio'], isPartial: true, rows: { '**.{messages,calls}.create': uses('Twilio', 'send') } },
  {
    modules: ['discord.js', 'telegraf', 'grammy', 'node-telegram-bot-api', '@slack/webhook'],
    isPartial: true,
    rows: { '*Builder()**': () => undefined, '**.{send*,reply}': uses('chat', 'send') },
  },
  { modules: ['@slack/{web-api,bolt}'], rows: { '**.*': SLACK_METHOD } },
];
