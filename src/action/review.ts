import { context } from '@actions/github';
import type { Review } from '../engine/pull-request/approvals.js';
import { loginOf } from '../model/config.js';
import { code } from '../model/wording.js';
import { git } from '../workspace/git.js';
import type { Origin } from './fetch.js';
import { warnOf, withGitHub } from './github.js';
import type { Inputs } from './inputs.js';
import type { Pull } from './pull.js';

/** A comment leaves its author's earlier verdict standing. */
const VERDICTS = new Set(['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']);
const READING = { what: 'read the reviews', ifRefused: 'give the job `pull-requests: read`' };

export class Reviews implements Review {
  readonly author: string;
  /** What could not be read, as sentences for the comment. */
  readonly faults: string[] = [];

  constructor(
    private readonly pull: Pull,
    private readonly origin: Origin,
    private readonly inputs: Inputs,
  ) {
    this.author = pull.author;
  }

  async approvedBy(approvers: readonly string[]): Promise<string | undefined> {
    try {
      const approving = (await this.#approving()).filter((login) => loginOf(login) !== loginOf(this.author));
      // Logins come first: a fork's run can read no team.
      for (const approver of approvers.toSorted((a, b) => Number(a.includes('/')) - Number(b.includes('/')))) {
        const logins = new Set(approver.includes('/') ? await this.#membersOf(approver) : [approver]);
        for (const login of approving) if (logins.has(loginOf(login)) && (await this.#mayWrite(login))) return login;
      }
    } catch (error) {
      this.faults.push(warnOf(error, 'no approval counts until then'));
    }
    return undefined;
  }

  /** Those whose last verdict approves the head commit. */
  async #approving(): Promise<string[]> {
    const { number, head } = this.pull;
    const reviews = await withGitHub(this.inputs.token, READING, (octokit) =>
      octokit.paginate(octokit.rest.pulls.listReviews, { ...context.repo, pull_number: number, per_page: 100 }),
    );
    const verdicts = new Map(
      reviews.flatMap((review) => (review.user && VERDICTS.has(review.state) ? [[review.user.login, review]] : [])),
    );
    const approvals = [...verdicts].filter(([, { state, commit_id }]) => state === 'APPROVED' && commit_id === head);
    const merged = approvals.length > 0 ? this.#mergeTime() : undefined;
    return approvals
      .filter(([, { submitted_at = '' }]) => merged === undefined || Date.parse(submitted_at) >= merged)
      .map(([login]) => login);
  }

  /** Set where head is a merge. GitHub moves an approval's `commit_id` on to a merge of the base, which may hold anything. */
  #mergeTime(): number | undefined {
    const { origin, pull } = this;
    origin.need(pull.head);
    const [headers = ''] = git(origin.root, ['cat-file', 'commit', pull.head]).stdout.toString().split('\n\n');
    return /^parent .*\nparent /m.test(headers)
      ? 1000 * Number(/^committer .* (\d+) \S+$/m.exec(headers)?.[1])
      : undefined;
  }

  /** With those of its child teams. Asking for one membership would not tell an outsider from a team that is hidden. */
  async #membersOf(team: string): Promise<string[]> {
    const [org = '', slug = ''] = team.split('/');
    const reading = {
      what: `read the team ${code(`@${team}`)}`,
      ifRefused:
        "check its name, and give `team-token` a token with the organisation permission `Members: read`; the job's own token never has that, and a fork's run gets no secrets",
    };
    try {
      const members = await withGitHub(this.inputs.teamToken, reading, (octokit) =>
        octokit.paginate(octokit.rest.teams.listMembersInOrg, { org, team_slug: slug, per_page: 100 }),
      );
      return members.map(({ login }) => loginOf(login));
    } catch (error) {
      this.faults.push(warnOf(error, 'it approves nothing until then'));
      return [];
    }
  }

  /** Anyone can review a public repository, also under a login that a listed approver has given up. */
  async #mayWrite(username: string): Promise<boolean> {
    const { data } = await withGitHub(this.inputs.token, READING, ({ rest }) =>
      rest.repos.getCollaboratorPermissionLevel({ ...context.repo, username }),
    );
    return ['admin', 'maintain', 'write'].includes(data.permission);
  }
}
