import { tuneForShortRun } from '../cli/short-run.js';
import { main } from './main.js';

tuneForShortRun();
void main();
