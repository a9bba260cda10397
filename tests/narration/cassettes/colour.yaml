interactions:
- request:
    body: '{"model":"smollm3","stream":true,"messages":[{"role":"system","content":"You
      write tiny moments for a children''s storybook, in the warm, wry voice of a
      storybook.\nThe scene: children in oversized clothes sit at a candlelit tea
      table, with a cat, a clock and a glowing glass vault.\nYou are told who a character
      is and how they feel. Show that feeling in one short, simple, funny sentence
      of at most fifteen words. Use no numbers. Reply with the sentence alone."},{"role":"user","content":"Just
      now Ada is relieved after a narrow squeak of good luck.\nHow does it show in
      what Ada''s feet do? Use the present tense and no speech, and begin with \"Ada\"."}],"max_tokens":90,"stream_options":{"include_usage":true},"reasoning_effort":"none","temperature":0.7}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost:11434/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372410,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Ada"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372410,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        ti"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372411,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"pt"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372411,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"oes"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372412,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        cautiously"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372412,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372413,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        her"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372413,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        oversized"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372414,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        sl"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372414,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ippers"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372414,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        barely"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372415,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        scraping"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372415,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372416,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        floor"},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372416,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372416,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-703","object":"chat.completion.chunk","created":1798372416,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":159,"completion_tokens":16,"total_tokens":175}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Sun, 27 Dec 2026 11:53:30 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
