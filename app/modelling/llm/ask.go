package llm

import (
	"context"
	"math"
)

// Embed returns an embedding for each text.
func (s *Server) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	request := struct {
		Model string   `json:"model,omitempty"`
		Input []string `json:"input"`
	}{s.model, texts}
	var reply struct {
		Data []struct {
			Index     int
			Embedding []float32
		}
	}
	if err := s.post(ctx, "embeddings", request, &reply); err != nil {
		return nil, err
	}
	if len(reply.Data) != len(texts) {
		return nil, s.fails("gave %d embeddings for %d texts", len(reply.Data), len(texts))
	}
	vectors := make([][]float32, len(texts))
	for _, d := range reply.Data {
		if d.Index < 0 || d.Index >= len(vectors) || vectors[d.Index] != nil {
			return nil, s.fails("numbered its embeddings wrongly")
		}
		vectors[d.Index] = d.Embedding
	}
	return vectors, nil
}

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Next returns the chances of the likeliest first tokens of the reply to a prompt.
func (s *Server) Next(ctx context.Context, prompt string) (map[string]float64, error) {
	const mostTokens = 20 // the API's limit
	request := struct {
		Model       string    `json:"model,omitempty"`
		Messages    []message `json:"messages"`
		MaxTokens   int       `json:"max_tokens"`
		Logprobs    bool      `json:"logprobs"`
		TopLogprobs int       `json:"top_logprobs"`
		Reasoning   string    `json:"reasoning_effort"` // or a model that thinks first would begin with that
	}{s.model, []message{{"user", prompt}}, 1, true, mostTokens, "none"}
	var reply struct{ Choices []choice }
	if err := s.post(ctx, "chat/completions", request, &reply); err != nil {
		return nil, err
	}
	if len(reply.Choices) == 0 || len(reply.Choices[0].Logprobs.Content) == 0 {
		return nil, s.fails("gave no log probabilities, which label scores need")
	}
	probabilities := map[string]float64{}
	for _, t := range reply.Choices[0].Logprobs.Content[0].Top {
		probabilities[t.Token] += math.Exp(t.Logprob)
	}
	return probabilities, nil
}

type choice struct {
	Logprobs struct {
		Content []struct {
			Top []struct {
				Token   string
				Logprob float64
			} `json:"top_logprobs"`
		}
	}
}
