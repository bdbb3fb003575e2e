"""What a viewer sees and may tap. A frame is complete: the browser knows no rule and composes no
sentence. No frame holds a face-down card."""
