// Written by `npm run generate`. Do not edit.
export const VERSION: string = '0.1.0';
