module github.com/epitome/epitome/internal/peers/prose

go 1.26.8

require (
	github.com/jdkato/prose/v3 v3.3.1
	github.com/epitome/epitome v0.0.0
	github.com/stretchr/testify v1.12.1
)

require (
	github.com/blevesearch/segment v0.9.1 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
	golang.org/x/text v0.45.0 // indirect
	gopkg.in/neurosnap/sentences.v1 v1.0.6 // indirect
)

replace github.com/epitome/epitome => ../../..
