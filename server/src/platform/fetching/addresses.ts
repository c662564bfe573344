import ipaddr from 'ipaddr.js';

/** The only IPv6 block that is handed out for the internet. ipaddr.js calls the unassigned rest unicast too. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Whether Plaza may connect to an IP address: a public one, or one in the CIDR ranges that the operator allows. */
export function isReachable(written: string, allowedRanges: readonly string[]): boolean {
  if (!ipaddr.isValid(written)) return false;
  // This turns an IPv4-mapped address into the IPv4 address that it reaches.
  const address = ipaddr.process(written);
  const isWithin = ([network, bits]: [ipaddr.IPv4 | ipaddr.IPv6, number]): boolean =>
    network.kind() === address.kind() && address.match(network, bits);
  const isPublic = address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(GLOBAL_IPV6));
  return isPublic || allowedRanges.some((range) => isWithin(ipaddr.parseCIDR(range)));
}
