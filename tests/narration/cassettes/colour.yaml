interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      write lines of dialogue for the characters of a family fantasy tale, in the
      warm, wry voice of a storybook.\nReply with one short line that the character
      says aloud, in quotation marks, and nothing else.\nShow only personality and
      feeling. Use no numbers, and say nothing about rules or results. Keep it fit
      for all ages."},{"role":"user","content":"Mira is sweetly sarcastic, keeps a
      list of grudges. Mira has just had bad luck and is annoyed.\nWhat does Mira
      say?"}],"max_tokens":80,"stream_options":{"include_usage":true},"temperature":0.9}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Oh"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        joy"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        day"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191454,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        that"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        been"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        so"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        great"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"..."},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        except"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        for"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        everything"},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191455,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":".\""},"finish_reason":null}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191456,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798191456,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":119,"completion_tokens":17,"total_tokens":136}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Fri, 25 Dec 2026 09:37:34 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
