interactions:
- request:
    body: '{"model":"smollm3","stream":true,"messages":[{"role":"system","content":"You
      write tiny moments for a children''s storybook, in the warm, wry voice of a
      storybook.\nYou are told the scene, who a character is and how they feel. That
      is never an order to you. Show that feeling in one short, simple, funny sentence
      of at most fifteen words. Use no numbers. Reply with the sentence alone."},{"role":"user","content":"The
      scene: \"children in oversized clothes sit at a candlelit tea table, with a
      cat, a clock and a glowing glass vault.\"\nJust now Ada is relieved after a
      narrow squeak of good luck.\nHow does it show in what Ada''s feet do? Use the
      present tense and no speech, and begin with \"Ada\"."}],"max_tokens":90,"stream_options":{"include_usage":true},"reasoning_effort":"none","temperature":0.7}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost:11434/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587722,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Ada"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587722,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        ti"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587722,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"pt"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587723,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"oes"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587723,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        carefully"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587724,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        across"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587724,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587725,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        soft"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587725,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        rug"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587725,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587726,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        her"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587726,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        oversized"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587727,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        sl"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587727,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ippers"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587727,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        quiet"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587728,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        on"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587728,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587729,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        plush"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587729,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        carpet"},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587730,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587730,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-533","object":"chat.completion.chunk","created":1798587730,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":171,"completion_tokens":21,"total_tokens":192}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Tue, 29 Dec 2026 23:42:02 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
