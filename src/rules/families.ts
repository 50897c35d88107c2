import type { Severity } from '../model/finding.js';
import type { Traits } from '../model/traits.js';
import { bothSidesEvidence, declarationEvidence, placeEvidence, typeEvidence } from './evidence.js';

export const never = (): boolean => false;

const USUAL: Traits = { canBeWaived: true, canBeBaselined: () => true, evidenceOf: placeEvidence };

/** For an error that hides what later rules would find. */
export const HIDES_SUBJECTS: Partial<Traits> = { hidesSubjects: true, canBeWaived: false, canBeBaselined: never };

const FAMILIES: Readonly<Record<string, (severity: Severity) => Partial<Traits>>> = {
  input: () => ({
    isAboutInput: true,
    explainsNoTools: true,
    // An entry needs something to hold it to, or it would cover whatever comes to hide there.
    canBeBaselined: ({ subject, evidence }) => subject.tool !== undefined || evidence !== undefined,
    evidenceOf: declarationEvidence,
  }),
  contract: (severity) => ({
    backsPolicy: true,
    explainsNoTools: true,
    canBeBaselined: () => severity !== 'error',
    evidenceOf: typeEvidence,
  }),
  drift: () => ({ backsPolicy: true, isMendedInContract: true, evidenceOf: bothSidesEvidence }),
  change: () => ({ canBeBaselined: never, change: { label: 'Changed', rank: 100 } }),
  waiver: () => ({ canBeWaived: false, canBeBaselined: never }),
};

/** The traits that a rule has by its family, which is the first part of its id. */
export function familyTraits(id: string, severity: Severity): Traits {
  return { ...USUAL, ...FAMILIES[id.slice(0, id.indexOf('/'))]?.(severity) };
}
