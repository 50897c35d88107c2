import { tuneForShortRun } from '../cli/v8-settings.js';
import { main } from './main.js';

tuneForShortRun();
void main();
