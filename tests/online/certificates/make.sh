#!/bin/sh
# Makes the certificates of the tests, all for localhost. It needs OpenSSL 3.1 or earlier, which can write X.509 version 1.
set -eu
cd "$(dirname "$0")"
days=36500
openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out server.key
# The impostor has the authority's name, and another key.
for root in impostor authority; do
  openssl req -x509 -newkey rsa:2048 -nodes -keyout root.key -subj /CN=authority -days $days -out $root.crt
done
sign() {
  openssl req -new -key server.key -subj /CN=localhost | openssl x509 -req -CA authority.crt -CAkey root.key "$@"
}
echo subjectAltName=DNS:localhost >names
sign -days $days -extfile names -out signed.crt
sign -days $days -out version-1.crt
sign -days -1 -out expired.crt
openssl req -x509 -key server.key -subj /CN=localhost -days $days -out self-signed.crt
rm root.key names
