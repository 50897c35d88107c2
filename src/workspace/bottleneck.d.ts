// The build that the throttling plugin uses, without the Redis clients, has no types of its own.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
