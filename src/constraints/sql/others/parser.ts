export { init, parse } from '@guanmingchiu/sqlparser-ts';
