// Loaded into a server, whose time then starts from CLOCK_STARTS_AT.

const RealDate = Date;
const shift = Number(process.env.CLOCK_STARTS_AT) - RealDate.now();
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, parts, kind) => Reflect.construct(target, parts.length > 0 ? parts : [now()], kind),
  get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
});
