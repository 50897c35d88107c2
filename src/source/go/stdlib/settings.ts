// JSON, settings and the end of the process.
import { THROW } from '../../ir/nodes.js';
import { callMethod, callWith } from '../../machine/calls.js';
import { either, narrowed, optionsOf } from '../../machine/choices.js';
import { compute } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { callsBehind, type CallModel, type Library, symbol } from '../../machine/packages.js';
import { resultOf } from '../../machine/unread.js';
import { type Call, RUN_TIME, type Single, stringOf, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { Encoded, fill, parsedJson, toJson } from '../values/json.js';
import { attempted, succeeded } from '../values/results.js';
import { NIL, RAW_JSON } from '../values/types.js';
import { taking, worth } from './kit.js';
import { contentOf } from './text.js';

const VIPER = 'github.com/spf13/viper';

export function unmarshal(m: Machine, { at }: Call, bytes: Value, target: Value): Value {
  const json = parsedJson(m, bytes);
  fill(m, target, json);
  return m.request || json.kind === 'unknown' ? unknown(at, 'may fail') : NIL;
}

const streamOf = (callee: Value): Value => callsBehind(callee)[0]?.call!.args[0] ?? unknown(callee.at);

class Defaults {
  readonly byKey = new Map<string | undefined, Value>();
}

/** A path that ends the process leaves nothing behind. But the one that has served ends so too. */
const exits: CallModel = (m) => (m.request || m.state(Servers).offers.length === 0 ? m.leave(THROW) : NIL);

function isSetting(value: Single): boolean {
  if (value.kind !== 'unknown' || value.operator) return false;
  return value.origin?.module === VIPER || value.origin?.module === 'os' || (value.cause ?? value).why === RUN_TIME;
}

/** Words that a setting can replace, as for a translation, are taken as the source gives them. */
export function byDefault(m: Machine, text: Value): Value {
  if (text.kind === 'unknown' && text.operator === 'concat')
    return compute(
      m,
      'concat',
      text.operands!.map((part) => byDefault(m, part)),
      text.at,
    );
  if (text.kind !== 'choice' || !optionsOf(text).some((option) => stringOf(option))) return text;
  return narrowed(text, (option) => !isSetting(option))!;
}

export const SETTINGS: readonly Library[] = [
  {
    modules: [
      'encoding/json',
      'encoding/json/v2',
      'github.com/goccy/go-json',
      'github.com/bytedance/sonic',
      'github.com/segmentio/encoding/json',
    ],
    rows: {
      RawMessage: worth(RAW_JSON),
      'Marshal{,Indent}': taking((m, { at }, value) =>
        (m.request ? attempted : succeeded)(m, new Encoded(m, toJson(m, value), at), at),
      ),
      Unmarshal: taking(unmarshal),
      'NewDecoder().Decode': (m, call, callee) =>
        unmarshal(m, call, contentOf(m, streamOf(callee)), call.args[0] ?? NIL),
      'NewEncoder().Encode': (m, { args: [value = NIL], at }, callee) => {
        callMethod(m, streamOf(callee), 'Write', callWith([new Encoded(m, toJson(m, value), at)], at));
        return undefined;
      },
    },
  },
  {
    modules: ['github.com/mitchellh/mapstructure', 'github.com/go-viper/mapstructure/v2'],
    rows: {
      '{,Weak}Decode': taking((m, call, value, target) =>
        unmarshal(m, call, new Encoded(m, toJson(m, value), call.at), target),
      ),
    },
  },
  {
    modules: [VIPER],
    rows: {
      '{,New().}SetDefault': taking((m, _, key, value) => (m.state(Defaults).byKey.set(stringOf(key), value), NIL)),
      '{,New().}GetString': (m, call, callee) => {
        const [setting, key] = [resultOf(m, callee, call), stringOf(call.args[0])];
        const known = key === undefined ? undefined : m.state(Defaults).byKey.get(key);
        return known && setting.kind === 'unknown' ? either([known, setting], setting) : setting;
      },
    },
  },
  {
    modules: ['context'],
    // All contexts are one, so that a function which handlers share is followed only once.
    rows: {
      '{Context,Background,TODO,With*}()': {
        value: (m, { at }) => symbol(m.language.packages.rootOf('context').next('Context').next('()'), at),
      },
    },
  },
  { modules: ['os'], rows: { Exit: exits } },
  { modules: ['log', 'github.com/sirupsen/logrus', 'k8s.io/klog/v2'], rows: { '{,**.}{Fatal,Panic}*': exits } },
];
