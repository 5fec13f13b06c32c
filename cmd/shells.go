package cmd

import (
	"strings"

	"github.com/spf13/cobra"
)

// script is cobra's completion script for a shell, mended for people's names.
// Cobra's scripts evaluate the line being typed, so a name that reached it
// unescaped, perhaps from an imported file, would be run as a command.
func script(root *cobra.Command, shell string) (string, error) {
	var (
		text  strings.Builder
		err   error
		mends []string // pairs of cobra's text and ours
	)
	switch shell {
	case "bash":
		err, mends = root.GenBashCompletionV2(&text, true), []string{
			"    _get_comp_words_by_ref \"$@\" cur prev words cword\n", bashWords,
			"    case $COMP_TYPE in\n", bashOffer + "    case $COMP_TYPE in\n",
		}
	case "zsh":
		err, mends = root.GenZshCompletion(&text), []string{
			`"completions" completions $flagPrefix`, `"completions" completions -M "'m:{[:lower:]}={[:upper:]}'" $flagPrefix`,
		}
	case "fish":
		err, mends = root.GenFishCompletion(&text, true), []string{
			"(commandline -opc)", "(commandline -opc | string replace -r '^~/' ~/ | string escape)",
			"(string escape -- (commandline -ct))", "(string escape -- (commandline -ct | string unescape; or echo))",
		}
	default:
		err, mends = root.GenPowerShellCompletionWithDesc(&text), []string{
			`$CompletionText = "$($comp.Name)$Description"`, `$CompletionText = $comp.Name.TrimEnd() | __colorama_escapeStringWithSpecialChars`,
			`|<|>|&',`, `|<|>|&|[\u2018-\u201E]',`, // PowerShell takes curly quotes for straight ones
		}
	}
	return strings.NewReplacer(mends...).Replace(text.String()), err
}

const bashWords = `    if declare -F _get_comp_words_by_ref >/dev/null; then
        _get_comp_words_by_ref "$@" cur prev words cword
    else # bash-completion is not installed
        words=("${COMP_WORDS[@]}") cword=$COMP_CWORD cur=${COMP_WORDS[COMP_CWORD]}
    fi
`

const bashOffer = `    # Every type but 63, which only lists, may insert what the words start with.
    # They are not filtered again, since colorama matches them in any letter case.
    if [[ $COMP_TYPE != 63 ]]; then
        local word
        for word in "${completions[@]%%$'\t'*}"; do
            printf -v word %q "$word"
            COMPREPLY+=("$word")
        done
        return 0
    elif (( ${#completions[@]} > 1 )) && [[ ${completions[*]} != *$'\t'* ]]; then
        COMPREPLY=("${completions[@]}")
        return 0
    fi

`
