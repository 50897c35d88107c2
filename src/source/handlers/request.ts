import type { Machine } from '../machine/machine.js';
import { Request } from '../machine/request.js';
import type { Call, Obj, Unknown, Value } from '../machine/values.js';
import { switchIn } from './read-only.js';
import { afterUnreadCall } from './uses.js';
import { Vouchers } from './vouchers.js';

/** A request that heeds the configuration, and may be made with the server's read-only setting on. */
export class FollowedRequest extends Request {
  /** Its name, once the handler has tested it. */
  readOnlySetting: string | undefined = undefined;

  constructor(
    m: Machine,
    private readonly isReadOnly: boolean,
  ) {
    super(m);
  }

  override call(fn: Obj, call: Call, run: () => Value): Value {
    return this.m.state(Vouchers).around(fn, call, () => super.call(fn, call, run));
  }

  override callUnread(callee: Unknown, call: Call, run: () => Value): Value {
    return this.m
      .state(Vouchers)
      .around(callee, call, () => afterUnreadCall(this.m, callee, call, super.callUnread(callee, call, run)));
  }

  override truthOfSetting(value: Unknown): boolean | undefined {
    const found = this.isReadOnly || this.readOnlySetting === undefined ? switchIn(value) : undefined;
    this.readOnlySetting ??= found?.name;
    return this.isReadOnly ? found?.truth : undefined;
  }
}
