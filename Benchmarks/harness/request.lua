-- wrk -s request.lua URL -- BODY TOKEN...
-- Posts BODY, or gets if it is empty, with each token in turn. The last line of output is a summary in JSON.

local requests, turn, threads = {}, 0, {}

-- wrk itself lets redirects pass. A global, so that done() can read it from each thread.
refused, first_refusal = 0, ""

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  if args[1] ~= "" then
    wrk.method, wrk.body = "POST", args[1]
    wrk.headers["Content-Type"] = "application/json"
  end
  requests[1] = wrk.format()
  for index = 2, #args do
    wrk.headers["Authorization"] = "Bearer " .. args[index]
    requests[index - 1] = wrk.format()
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, _, body)
  if status < 200 or status > 299 then
    if refused == 0 then first_refusal = status .. " " .. body end
    refused = refused + 1
  end
end

function done(summary, latency)
  local errors, total_refused = summary.errors, 0
  for _, thread in ipairs(threads) do
    total_refused = total_refused + thread:get("refused")
    if thread:get("refused") > 0 then print("First refusal: " .. thread:get("first_refusal")) end
  end
  print(string.format(
    '{"completed":%d,"durationMicroseconds":%d,"p99Microseconds":%d,"refused":%d,"socketErrors":%d}',
    summary.requests, summary.duration, latency:percentile(99), total_refused,
    errors.connect + errors.read + errors.write + errors.timeout))
end
