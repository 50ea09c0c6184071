package shareddata

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// poolCorpora hold English prose and questions about it.
var poolCorpora = []string{
	"nq.dev", "nq.train", "selqa.train", "squadshifts.train", "covidqa.dev", "policyqa.dev", "mediqa.dev",
	"squality.dev", "squality.train", "qmsum.dev", "qmsum.train",
}

// Pool returns n texts of about 100 words each, as a service might hold, and the
// questions that the corpora in a folder ask of them. When the corpora run out
// they are read again, and cut in other places.
func Pool(folder string, n int) (texts, questions []string, err error) {
	for round := 0; len(texts) < n; round++ {
		seen := map[string]bool{}
		words := make([]string, 0, 200)
		length := 90 - 30*(round%3)
		for _, corpus := range poolCorpora {
			clusters, err := readClusters(filepath.Join(folder, "corpora", corpus+".jsonl"))
			if err != nil {
				return nil, nil, err
			}
			for _, cluster := range clusters {
				for _, d := range cluster.Documents {
					if seen[d.Text] {
						continue
					}
					seen[d.Text] = true
					for word := range strings.FieldsSeq(d.Text) {
						words = append(words, word)
						if len(words) >= length && strings.ContainsAny(word[len(word)-1:], ".?!") || len(words) == cap(words) {
							texts, words, length = append(texts, strings.Join(words, " ")), words[:0], 88+round%3
						}
					}
				}
				// A few from each cluster keep one corpus from asking nearly all the questions.
				for _, topic := range cluster.Topics[:min(len(cluster.Topics), 3)] {
					if round == 0 {
						questions = append(questions, topic.Query)
					}
				}
				if len(texts) >= n {
					return texts[:n], questions, nil
				}
			}
		}
	}
	return texts, questions, nil
}

type cluster struct {
	Documents []struct{ Text string }
	Topics    []struct{ Query string }
}

func readClusters(path string) ([]cluster, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var clusters []cluster
	for decoder := json.NewDecoder(file); decoder.More(); {
		var c cluster
		if err := decoder.Decode(&c); err != nil {
			return nil, err
		}
		clusters = append(clusters, c)
	}
	return clusters, nil
}
