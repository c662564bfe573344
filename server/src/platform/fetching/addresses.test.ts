import { expect, test } from 'vitest';
import { parseSettings } from '../settings';
import { isReachable } from './addresses';

// Nothing here opens a connection.

const list = (text) => text.trim().split(/\s+/);

test.for(
  list(`0.0.0.0 0.1.2.3 10.1.2.3 100.64.0.1 100.100.100.200 127.0.0.1 127.255.0.9 169.254.169.254 172.16.0.1 172.31.255.255
    192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 2130706433 0x7f.0.0.1 :: ::1
    ::ffff:127.0.0.1 ::ffff:a9fe:a9fe ::7f00:1 64:ff9b::a00:1 2002:7f00:1:: 2001::1 2001:db8::1 fc00::1 fd00:ec2::254
    fe80::1 fe80::1%eth0 fec0::1 ff02::1 4000::1 localhost`),
)('%s is not public', (address) => {
  expect(isReachable(address, [])).toBe(false);
});

test.for(list('1.2.3.4 172.15.0.1 172.32.0.1 100.128.0.1 ::ffff:1.2.3.4 2400:3200::1'))(
  '%s is public',
  (address) => {
    expect(isReachable(address, [])).toBe(true);
  },
);

test('an allowed range opens itself and nothing else', () => {
  const { allowedRanges } = parseSettings({ PLAZA_FETCH_ALLOW: '10.1.0.0/16, fd12::/16' }).fetching;
  const addresses = list('10.1.2.3 ::ffff:10.1.2.3 fd12::5 10.2.0.1 fd13::5 127.0.0.1');
  expect(addresses.filter((address) => isReachable(address, allowedRanges))).toEqual(addresses.slice(0, 3));
});

test.for([
  ['PLAZA_FETCH_ALLOW', '10.0.0.1'],
  ['PLAZA_FETCH_ALLOW', '10.0.0.0/33'],
  ['PLAZA_FETCH_ALLOW', 'intranet'],
  ['PLAZA_FETCH', 'no'],
])('%s=%s is refused by name', ([name, value]) => {
  expect(() => parseSettings({ [name]: value })).toThrow(`${name} must`);
});
