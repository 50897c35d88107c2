import type { Json } from '../../model/json.js';
import { lazy } from '../../model/lazy.js';
import { fieldsOfShape } from '../../schemas/fields.js';
import { type Shape, shapeOf } from '../../schemas/shape.js';
import type { Node } from '../ir/nodes.js';
import type { Machine } from '../machine/machine.js';
import { identityOf } from '../machine/objects.js';
import { Request } from '../machine/request.js';
import type { Scope } from '../machine/scope.js';
import { paramsOf } from '../machine/terms.js';
import { type Call, isFunction, type Obj, stringOf, type Unknown, unknown, type Value } from '../machine/values.js';
import { Heavy } from './heavy.js';
import { Idle } from './idle.js';
import { Keys } from './keys.js';
import { holdsPart } from './reach.js';
import { switchIn } from './read-only.js';
import { Summaries } from './summaries.js';
import { afterUnreadCall } from './uses.js';
import { Vouchers } from './vouchers.js';

/** A request that heeds the configuration, and may be made with the server's read-only setting on. */
export class FollowedRequest extends Request {
  /** Its name, once the handler has tested it. */
  readOnlySetting: string | undefined = undefined;
  readonly #shape = lazy(() => shapeOf(this.inputSchema!));
  readonly #vouchers = this.m.state(Vouchers);
  readonly #summaries = this.m.state(Summaries);
  readonly #heavy = this.m.state(Heavy);
  readonly #idle = this.m.state(Idle);

  constructor(
    m: Machine,
    private readonly isReadOnly: boolean,
    /** A prompt and a resource have none, and take only text. */
    private readonly inputSchema: Json | undefined,
  ) {
    super(m);
  }

  override call(fn: Obj, call: Call, run: () => Value): Value {
    this.bodies.add(fn.closure!.code.body);
    const follow = (): Value => this.#idle.call(fn, call, () => this.#summaries.call(fn, call, run));
    const guarded = (): Value => this.#vouchers.around(fn, call, () => this.#heavy.call(fn, call, follow));
    const isLeft = fn.closure!.code.isAsync && !call.isAwaited && (call.use === 'discarded' || call.use === 'tested');
    return isLeft ? this.#unawaited(call, guarded) : guarded();
  }

  /** A check whose `await` is missing stops nothing, and its promise is true. */
  #unawaited({ at }: Call, run: () => Value): Value {
    const { m } = this;
    const { conditions } = m;
    m.maybe(unknown(at), run);
    m.conditions = conditions;
    return Object.assign(unknown(at), { truth: true });
  }

  override isText(param: string): boolean {
    if (this.inputSchema === undefined) return param !== '';
    let shape: Shape | undefined = this.#shape();
    for (const step of param.split('.')) shape &&= fieldsOfShape(shape).find(({ name }) => name === step);
    const kinds = shape?.variants().filter(({ type }) => type !== 'null') ?? [];
    return kinds.length > 0 && kinds.every(({ type }) => type === 'string');
  }

  override side(body: Node, scope: Scope, run: () => Value): Value {
    return this.#idle.side(body, scope, run);
  }

  /** A flag or a client that a request stores does not change what functions do. Text may, and queued work does. */
  protected override keyOfChange(value: Value, isInList: boolean): string {
    const isWork = (part: Value): boolean => part.kind === 'object' && isFunction(part) && this.made(part);
    if (isInList && holdsPart([value], isWork)) return identityOf(value);
    const matters = paramsOf(value).length > 0 || stringOf(value) !== undefined;
    return matters ? (new Keys(this.m).of(value) ?? identityOf(value)) : '';
  }

  override callUnread(callee: Unknown, call: Call, run: () => Value): Value {
    return this.#vouchers.around(callee, call, () =>
      afterUnreadCall(this.m, callee, call, super.callUnread(callee, call, run)),
    );
  }

  override truthOfSetting(value: Unknown): boolean | undefined {
    const found = this.isReadOnly || this.readOnlySetting === undefined ? switchIn(value) : undefined;
    this.readOnlySetting ??= found?.name;
    return this.isReadOnly ? found?.truth : undefined;
  }
}
