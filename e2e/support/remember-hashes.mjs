// Preloaded into the servers that tests start, where every test signs in again with the same password. Each hash is
// still made at its full cost, but only once.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { scrypt } = crypto;
const keys = new Map();

crypto.scrypt = (password, salt, length, options, done) => {
  const asked = JSON.stringify([password, salt, length, options]);
  if (keys.has(asked)) return void setImmediate(done, null, keys.get(asked));
  scrypt(password, salt, length, options, (error, key) => {
    if (!error) keys.set(asked, key);
    done(error, key);
  });
};

syncBuiltinESMExports();
