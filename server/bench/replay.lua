-- For wrk: sends the requests of a file in turn, and prints the outcome as JSON.
local requests, sent = {}, 0

function init(args)
  for text in io.open(args[1], 'rb'):read('*a'):gmatch('[^\30]+') do
    requests[#requests + 1] = text
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('{"count":%d,"seconds":%f,"p99":%f,"failures":%d}',
    summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
