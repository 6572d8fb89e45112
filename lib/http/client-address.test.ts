import { clientAddress } from './client-address';

test.each([
  ['a forged header with no proxy', '203.0.113.5', '1.2.3.4', 0, '203.0.113.5'],
  ['one proxy', '127.0.0.1', '203.0.113.5', 1, '203.0.113.5'],
  ['a forged entry behind one proxy', '127.0.0.1', '1.2.3.4, 203.0.113.5', 1, '203.0.113.5'],
  ['two proxies', '127.0.0.1', '1.2.3.4, 203.0.113.5, 10.0.0.2', 2, '203.0.113.5'],
  ['a proxy that adds the port', '127.0.0.1', '203.0.113.5:4711', 1, '203.0.113.5'],
  ['no header although a proxy is expected', '203.0.113.5', undefined, 1, '203.0.113.5'],
  ['nonsense in the header', '203.0.113.5', 'unknown', 1, '203.0.113.5'],
  ['IPv4 on an IPv6 socket', '::ffff:203.0.113.5', undefined, 0, '203.0.113.5'],
  ['IPv6, grouped by /64', '127.0.0.1', '[2001:db8:1:2:aaaa::9]:443', 1, '2001:db8:1:2::/64'],
])('%s', (_, socket, forwardedFor, proxies, expected) => {
  expect(clientAddress(socket, forwardedFor, proxies)).toBe(expected);
});
