/** Stands in for `node:crypto` in a test that sets hundreds of passwords: scrypt runs at its lowest cost. */
export function withQuickScrypt(crypto) {
  const scrypt = (password, salt, length, _cost, done) =>
    crypto.scrypt(password, salt, length, { N: 2 }, done);
  return { ...crypto, scrypt };
}
