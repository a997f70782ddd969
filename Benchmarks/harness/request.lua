-- wrk -s request.lua URL -- BODY TOKEN... PATH...
-- Posts BODY, or gets if it is empty, with each token and each path in turn. A path starts with a slash, and
-- replaces the URL's. Each post has a random idempotency key. The last line of output is a summary in JSON.

local requests, turn, threads = {}, 0, {}
local random = assert(io.open("/dev/urandom", "rb"))
local KEY_MARK = "KEY-GOES-HERE"

local function new_key()
  return string.format(string.rep("%02x", 16), random:read(16):byte(1, 16))
end

-- wrk itself lets redirects pass. A global, so that done() can read it from each thread.
refused, first_refusal = 0, ""

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  if args[1] ~= "" then
    wrk.method, wrk.body = "POST", args[1]
    wrk.headers["Content-Type"] = "application/json"
    wrk.headers["Idempotency-Key"] = KEY_MARK
  end
  local tokens, paths = {}, {}
  for index = 2, #args do
    table.insert(args[index]:sub(1, 1) == "/" and paths or tokens, args[index])
  end
  for index = 0, math.max(#tokens, #paths, 1) - 1 do
    if #tokens > 0 then wrk.headers["Authorization"] = "Bearer " .. tokens[index % #tokens + 1] end
    local text = wrk.format(nil, #paths > 0 and paths[index % #paths + 1] or nil)
    local first, last = text:find(KEY_MARK, 1, true)
    requests[index + 1] = first and { text:sub(1, first - 1), text:sub(last + 1) } or { text }
  end
end

function request()
  turn = turn % #requests + 1
  local before_key, after_key = unpack(requests[turn])
  return after_key and before_key .. new_key() .. after_key or before_key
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
