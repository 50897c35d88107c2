// The makers of language models. To ask a model leaves nothing behind, but they also keep files and jobs.
import type { Library } from '../machine/packages.js';
import { uses } from './services.js';

const KEPT = '**.{files,vector_stores,vectorStores,assistants,batches,jobs}';

export const MODELS: Library = {
  modules: ['openai', 'anthropic', '@anthropic-ai/sdk'],
  rows: {
    [`${KEPT}.{create,update,upload}*`]: uses("a model's service", 'write'),
    [`${KEPT}.{del,delete}`]: uses("a model's service", 'remove'),
  },
};
